CREATE TABLE sources (
  source STRING COMMENT "The file's path or URI; archive!member inside an archive.",
  outcome STRING COMMENT "read, rejected, not_text, or unpacked for an intact archive.",
  format STRING COMMENT "What its content showed it to be.",
  reason STRING COMMENT "Why it was rejected or is not text.",
  input STRING COMMENT "The directory that the audit found it under.",
  name STRING COMMENT "Its path under that directory.",
  is_input BOOLEAN COMMENT "Whether the audit was given this very file.",
  size BIGINT COMMENT "Bytes.",
  modified BIGINT COMMENT "When it last changed, in nanoseconds since 1970.",
  key STRING COMMENT "Shared by files that belong together by name, such as a page and its .txt copy.",
  claims ARRAY<STRING> COMMENT "For an issue's METS, the keys of its pages.",
  unread_share DOUBLE COMMENT "For an archive or table read in part, the share lost; 1 if unknown.",
  collection STRING COMMENT "The collection's name.",
  batch STRING COMMENT "The group of source files that this row is replaced with."
)
USING PARQUET
PARTITIONED BY (collection, batch)
COMMENT "One row per file or archive member. The columns from input to claims are null for members.";
