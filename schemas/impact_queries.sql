CREATE TABLE impact_queries (
  run_id STRING COMMENT "The run that wrote this row. Ids sort by starting time.",
  collection STRING COMMENT "The collection's name.",
  band INT COMMENT "The measured band; null where several are pooled.",
  bands STRING COMMENT "The index searched: one band's articles, as in 2, or all.",
  query STRING COMMENT "As given, or as drawn from the truth.",
  truth_hits BIGINT COMMENT "Articles whose truth matches.",
  ocr_hits BIGINT COMMENT "Articles whose OCR matches.",
  missed_hits BIGINT COMMENT "Articles whose truth matches and whose OCR does not.",
  false_hits BIGINT COMMENT "Articles whose OCR matches and whose truth does not.",
  recall DOUBLE COMMENT "1 - missed_hits / truth_hits.",
  overlap_5 DOUBLE COMMENT "The share of the truth's first 5 results in the OCR's first 5.",
  overlap_10 DOUBLE COMMENT "The share of the truth's first 10 results in the OCR's first 10.",
  overlap_25 DOUBLE COMMENT "The share of the truth's first 25 results in the OCR's first 25.",
  truth_top ARRAY<STRING> COMMENT "The ids of the truth's first 25 results, best first.",
  truth_scores ARRAY<DOUBLE> COMMENT "Their BM25 scores.",
  ocr_top ARRAY<STRING> COMMENT "The ids of the OCR's first 25 results, best first.",
  ocr_scores ARRAY<DOUBLE> COMMENT "Their BM25 scores."
)
USING DELTA
COMMENT "One row per query and index: what a search finds in the truth and in the OCR.";
