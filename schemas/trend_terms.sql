CREATE TABLE trend_terms (
  run_id STRING COMMENT "The run that wrote this row. Ids sort by starting time.",
  collection STRING COMMENT "The collection's name.",
  term STRING COMMENT "The words searched for, in lower case.",
  hits BIGINT COMMENT "Exact matches in the OCR text.",
  undated_hits BIGINT COMMENT "Those in articles with no year, which no period holds.",
  period_years INT COMMENT "The length of a period: 1 or 10.",
  later_from INT COMMENT "The year in which the later half of the periods starts.",
  raw_ratio DOUBLE COMMENT "The raw frequency in the later half over that in the earlier.",
  ratio DOUBLE COMMENT "The same for the corrected frequency.",
  ratio_low DOUBLE COMMENT "Its 90% interval, for OCR and chance together: lower end.",
  ratio_high DOUBLE COMMENT "Upper end.",
  verdict STRING COMMENT "rise, fall, artefact (only the raw series changes) or unclear.",
  misreading_of STRING COMMENT "A word that many hits may really be; the verdict is then unclear.",
  confusions STRING COMMENT "own if the collection's truth taught them, else shipped.",
  audit_run_id STRING COMMENT "The audit or removal whose articles were counted."
)
USING DELTA
COMMENT "One row per term: whether its change from the earlier periods to the later ones is real.";
