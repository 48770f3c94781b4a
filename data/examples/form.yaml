# The form that data/examples/forms.jsonl fills in three times, in synthetic ink.
fields:
  surname:  {box: [40, 100, 420, 150], type: name, required: true}
  born:     {box: [440, 100, 760, 150], type: date, format: DD/MM/YYYY}
  postcode: {box: [40, 170, 420, 220], regex: '[A-Z]{1,2}[0-9][0-9A-Z]? [0-9][A-Z]{2}'}
  town:     {box: [440, 170, 760, 220], lexicon: [Bath, Leeds, St Albans, York]}
  amount:   {box: [40, 240, 420, 290], type: number}
  agreed:   {box: [440, 250, 470, 280], type: tick}
