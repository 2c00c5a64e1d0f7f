"""Each folder is one feature, with its queries, views and templates. None imports another."""
