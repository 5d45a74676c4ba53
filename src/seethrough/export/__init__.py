"""Makes the files that people take away: spreadsheets and printed boxes."""
