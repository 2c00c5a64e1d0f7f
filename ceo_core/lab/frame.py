"""Results in pandas. Nothing heavy is imported until they are asked for."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import pandas as pd


def load_results(*batch_ids: str) -> "pd.DataFrame":
    """One row for each finished run of these batches, or of every batch if none is named."""
    import pandas as pd

    from ceo_core.lab.export import result_rows

    columns, rows = result_rows(batch_ids)
    return pd.DataFrame(rows, columns=columns).astype({"cost": float, "lean": float})
