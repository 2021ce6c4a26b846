"""Plain text: name lists, and corpora for markovify."""
