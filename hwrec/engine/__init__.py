"""The chart, selection and derivations: Composition Systems, section 2. It knows no letter and no level."""
