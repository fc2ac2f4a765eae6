"""Questions for Moodle and Canvas, which mark by comparing letters or by what was chosen."""
