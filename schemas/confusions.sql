CREATE TABLE confusions (
  run_id STRING COMMENT "The run that wrote this row. Ids sort by starting time.",
  collection STRING COMMENT "The collection's name.",
  truth STRING COMMENT "The printed characters; empty where the OCR added some.",
  ocr STRING COMMENT "What the OCR read; empty where it dropped them.",
  count BIGINT COMMENT "How often.",
  share DOUBLE COMMENT "Its share of all confusions counted."
)
USING DELTA
COMMENT "One row per character confusion, for the 20,000 commonest in a collection.";
