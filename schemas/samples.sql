CREATE TABLE samples (
  run_id STRING COMMENT "The run that wrote this row. Ids sort by starting time.",
  collection STRING COMMENT "The collection's name.",
  article_id STRING COMMENT "Unique within a collection, and stable across runs and moves.",
  stratum STRING COMMENT "Its estimated band and group when it was drawn, as JSON.",
  weight DOUBLE COMMENT "How many articles it stands for: 1 / its chance of being drawn.",
  file STRING COMMENT "The file to correct; null if it had truth already.",
  audit_run_id STRING COMMENT "The audit whose articles it was drawn from."
)
USING DELTA
COMMENT "One row per article of a probability sample.";
