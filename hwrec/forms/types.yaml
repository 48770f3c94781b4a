# What each type of field holds, as options for the recognizer. Dates and times are made from their formats.
text: {}
name:
  regex: '[^\W\d_]+(([-'' ]|[.,] ?)[^\W\d_]+)*\.?'
  lexicon: names.txt.gz
number:
  regex: '[-+]?[$€£]?((\d+|\d{1,3}(,\d{3})+)(\.\d+)?|(\d+|\d{1,3}(\.\d{3})+)(,\d+)?|\.\d+)%?'
date:
  formats: [DD/MM/YYYY, DD/MM/YY, MM/DD/YYYY, MM/DD/YY, YYYY/MM/DD, DD-MM-YYYY, DD-MM-YY, MM-DD-YYYY, MM-DD-YY, YYYY-MM-DD,
            DD.MM.YYYY, DD.MM.YY, DDMMYYYY, MMDDYYYY, YYYYMMDD, DDMMYY, MMDDYY]
time:
  formats: ["HH:MM", "HH:MM:SS", HH.MM, HHMM]
  regex: '(0?[1-9]|1[0-2])([:.][0-5]\d)? ?(?i:[ap]m)'
phone:
  regex: '(\+\d{1,3} ?)?(\(\d{1,5}\) ?|\d{3,5}/)?\d(\d|[-. ]\d\d){3,14}'
email:
  regex: '(?a)[\w.+-]+@[\w-]+(\.[\w-]+)*\.[^\W\d_]{2,}'
tick: {}
