/** Reads xlsx and xls workbooks a row at a time, with Apache POI, which no other input loads. */
package ere.adapter.file.workbook;
