CREATE TABLE batch_rejects (
  source STRING COMMENT "The file's path or URI; archive!member inside an archive.",
  kind STRING COMMENT "file, record (one row of a file), copy or superseded (an article), or unpaired (truth).",
  reason STRING COMMENT "The cause, and the fix where there is one.",
  issue_id STRING COMMENT "For a copy or a superseded article, its issue.",
  delivery STRING COMMENT "For a superseded article, as in articles.",
  collection STRING COMMENT "The collection's name.",
  batch STRING COMMENT "The group of source files that this row is replaced with."
)
USING PARQUET
PARTITIONED BY (collection, batch)
COMMENT "What each task set aside, which rejects gathers.";
