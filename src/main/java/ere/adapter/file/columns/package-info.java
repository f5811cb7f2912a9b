/**
 * Decides which column of a table holds which field, by its header read as words and by a sample of
 * its values. {@link ColumnChooser} is the entry point.
 */
@NullMarked
package ere.adapter.file.columns;

import org.jspecify.annotations.NullMarked;
