/** Users' files: reading tables of any format, writing results safely, and the review sheet. */
@NullMarked
package ere.adapter.file;

import org.jspecify.annotations.NullMarked;
