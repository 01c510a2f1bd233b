//! A Penn tagger and a constituency parser.
