"""`python -m ceo_core` is the `boardroom` command."""

from ceo_core.cli import main

main()
