"""The report: sections of plain blocks, written as a Word document, a web page or a workbook."""
