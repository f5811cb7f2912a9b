/** Reads xlsx and xls workbooks a row at a time, with Apache POI, which no other input loads. */
@NullMarked
package ere.adapter.file.workbook;

import org.jspecify.annotations.NullMarked;
