CREATE TABLE alignments (
  article_id STRING COMMENT "Unique within a collection, and stable across runs and moves.",
  kind STRING COMMENT "match, substitute, split, merge, insert, delete or uncertain.",
  ocr_start INT COMMENT "Start in articles.text.",
  ocr_end INT COMMENT "End in articles.text, exclusive.",
  truth_start INT COMMENT "Start in articles.truth.",
  truth_end INT COMMENT "End in articles.truth, exclusive.",
  ocr_token STRING COMMENT "The OCR text in that span.",
  truth_token STRING COMMENT "The truth in that span.",
  collection STRING COMMENT "The collection's name.",
  batch STRING COMMENT "The group of source files that this row is replaced with."
)
USING PARQUET
PARTITIONED BY (collection, batch)
COMMENT "One row per link between tokens. Offsets count code points; a missing side is an empty span.";
