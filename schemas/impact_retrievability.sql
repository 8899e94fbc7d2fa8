CREATE TABLE impact_retrievability (
  run_id STRING COMMENT "The run that wrote this row. Ids sort by starting time.",
  collection STRING COMMENT "The collection's name.",
  article_id STRING COMMENT "Unique within a collection, and stable across runs and moves.",
  band INT COMMENT "Its measured band.",
  truth_hits BIGINT COMMENT "Queries that its truth matches.",
  ocr_hits BIGINT COMMENT "Queries that its OCR matches.",
  missed_hits BIGINT COMMENT "Queries that its truth matches and its OCR does not.",
  false_hits BIGINT COMMENT "Queries that its OCR matches and its truth does not.",
  truth_top_5 BIGINT COMMENT "Queries that rank it in the truth's first 5 results.",
  ocr_top_5 BIGINT COMMENT "Queries that rank it in the OCR's first 5 results.",
  truth_top_10 BIGINT COMMENT "Queries that rank it in the truth's first 10 results.",
  ocr_top_10 BIGINT COMMENT "Queries that rank it in the OCR's first 10 results.",
  truth_top_25 BIGINT COMMENT "Queries that rank it in the truth's first 25 results.",
  ocr_top_25 BIGINT COMMENT "Queries that rank it in the OCR's first 25 results."
)
USING DELTA
COMMENT "One row per article with truth: how many queries find it, in the index of all bands.";
