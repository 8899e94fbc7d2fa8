CREATE TABLE rejects (
  source STRING COMMENT "The file's path or URI; archive!member inside an archive.",
  kind STRING COMMENT "file, record (one row of a file), copy or superseded (an article), or unpaired (truth).",
  reason STRING COMMENT "The cause, and the fix where there is one.",
  collection STRING COMMENT "The collection's name.",
  side STRING COMMENT "ocr, or truth for what came from --truth.",
  truth STRING COMMENT "That --truth.",
  run_id STRING COMMENT "The run that wrote this row. Ids sort by starting time.",
  issue_id STRING COMMENT "For a copy or a superseded article, its issue."
)
USING DELTA
COMMENT "One row per source, or part of one, that could not be used.";
