CREATE TABLE truths (
  article_id STRING COMMENT "Unique within a collection, and stable across runs and moves.",
  truth_source STRING COMMENT "The file that the truth was read from.",
  truth STRING COMMENT "The truth as given, before normalising.",
  collection STRING COMMENT "The collection's name.",
  batch STRING COMMENT "The group of source files that this row is replaced with."
)
USING PARQUET
PARTITIONED BY (collection, batch)
COMMENT "One row per article that was given truth by --truth, kept so that later audits need not be given it.";
