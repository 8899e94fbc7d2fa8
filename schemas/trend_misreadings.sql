CREATE TABLE trend_misreadings (
  run_id STRING COMMENT "The run that wrote this row. Ids sort by starting time.",
  collection STRING COMMENT "The collection's name.",
  term STRING COMMENT "The words searched for, in lower case.",
  form STRING COMMENT "What the OCR has, in lower case, with a space for any punctuation.",
  count BIGINT COMMENT "How often.",
  share DOUBLE COMMENT "The share of them estimated to be the term.",
  real_word BOOLEAN COMMENT "Whether it is a word itself, so a search for it finds other things."
)
USING DELTA
COMMENT "One row per likely misreading of a term that the OCR holds, for the 100 likeliest.";
