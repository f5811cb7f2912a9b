/** Reads xlsx and xls workbooks a row at a time, with libraries that no other input loads. */
@NullMarked
package ere.adapter.file.workbook;

import org.jspecify.annotations.NullMarked;
