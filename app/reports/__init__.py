"""The report: sections of plain blocks, written as one HTML page or one workbook."""
