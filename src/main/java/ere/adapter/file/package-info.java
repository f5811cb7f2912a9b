/** Users' files: reading tables of any format, and writing results safely. */
@NullMarked
package ere.adapter.file;

import org.jspecify.annotations.NullMarked;
