import type { SqlDialect } from '../connections/operation.ts'

const words = (text: string) => text.trim().split(/\s+/)

/** Keywords and types that a bracket may follow. */
const SYNTAX = words(`
  all and any as between by case cast char decimal distinct else except exists explain from group having in intersect
  interval join lateral like limit not numeric offset on or over partition rollup row select some then union using values
  varchar when where`)

const COMMON = words(`
  abs acos ascii asin atan atan2 avg bit_and bit_length bit_or bit_xor ceil ceiling char_length character_length coalesce
  concat concat_ws cos cot count cume_dist current_date current_time current_timestamp date degrees dense_rank exp extract
  first_value floor format greatest grouping json_array json_arrayagg json_object json_objectagg json_table json_value lag
  last_value lead least left length ln localtime localtimestamp log log10 lower lpad ltrim max md5 min mod now nth_value
  ntile nullif octet_length percent_rank pi position pow power radians rank regexp_instr regexp_like regexp_replace
  regexp_substr repeat replace reverse right round row_number rpad rtrim sign sin sqrt stddev stddev_pop stddev_samp substr
  substring sum tan time timestamp trim upper var_pop var_samp variance version`)

const JSON_OF_POSTGRES = words(`
  agg array_elements array_elements_text array_length build_array build_object each each_text extract_path
  extract_path_text object object_agg object_keys populate_record populate_recordset strip_nulls to_record to_recordset
  typeof`).flatMap((name) => [`json_${name}`, `jsonb_${name}`])

const POSTGRES = words(`
  age array array_agg array_append array_cat array_length array_position array_remove array_to_json array_to_string
  bool_and bool_or btrim cardinality cbrt chr clock_timestamp convert_from convert_to corr cube current_database
  current_schema current_setting date_bin date_part date_trunc daterange decode div encode every filter gen_random_uuid
  generate_series generate_subscripts ilike initcap int4range int8range isfinite jsonb_insert jsonb_path_exists
  jsonb_path_query jsonb_path_query_array jsonb_path_query_first jsonb_pretty jsonb_set justify_interval make_date
  make_interval make_time make_timestamp make_timestamptz materialized mode numrange overlaps overlay percentile_cont
  percentile_disc pg_sleep pg_typeof phraseto_tsquery plainto_tsquery random regexp_count regexp_match regexp_matches
  regexp_split_to_array regexp_split_to_table row_to_json sets sha256 split_part starts_with string_agg string_to_array
  string_to_table strpos timezone to_char to_date to_hex to_json to_jsonb to_number to_timestamp to_tsquery to_tsvector
  translate trunc ts_headline ts_rank ts_rank_cd tsrange tstzrange unnest varying websearch_to_tsquery width_bucket zone`)

const MYSQL = words(`
  adddate addtime against any_value bin bin_to_uuid binary columns conv convert convert_tz crc32 curdate current_user
  curtime database date_add date_format date_sub datediff day dayname dayofmonth dayofweek dayofyear div elt field
  find_in_set from_base64 from_unixtime group_concat hex hour if ifnull index inet_aton inet_ntoa instr isnull
  json_contains json_contains_path json_extract json_keys json_length json_merge_patch json_overlaps json_quote json_remove
  json_search json_set json_type json_unquote json_valid last_day lcase locate log2 makedate match microsecond mid minute
  month monthname of quarter rand regexp sec_to_time second sha1 sha2 sleep str_to_date strcmp subdate substring_index
  sysdate time_format time_to_sec timediff timestampadd timestampdiff to_base64 to_days truncate ucase unhex
  unix_timestamp user utc_date utc_time utc_timestamp uuid uuid_to_bin week weekday xor year yearweek`)

/** The words before a bracket that are known to change nothing. */
export const HARMLESS_BEFORE_BRACKET: Record<SqlDialect, ReadonlySet<string>> = {
  postgres: new Set([...SYNTAX, ...COMMON, ...JSON_OF_POSTGRES, ...POSTGRES]),
  mysql: new Set([...SYNTAX, ...COMMON, ...MYSQL]),
}
