"""Results as files: a Listing is made from results, and then written as CSV or xlsx."""

from statpr_core.export.listings import (
    PROJECTIONS,
    Listing,
    casewise_listing,
    fitted_listing,
    new_samples_listing,
    projection_listing,
    space_listing,
    table_listing,
)
from statpr_core.export.script import export_script
from statpr_core.export.writing import export_listing

__all__ = [
    "PROJECTIONS",
    "Listing",
    "casewise_listing",
    "export_listing",
    "export_script",
    "fitted_listing",
    "new_samples_listing",
    "projection_listing",
    "space_listing",
    "table_listing",
]
