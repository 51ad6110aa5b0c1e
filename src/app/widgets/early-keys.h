/* GTK lays widgets out once a frame, but hands them keys as they come. A key can so reach a page, a
 * list or a dialog that has no size yet: Tab then goes astray, and Page Up divides by zero. */

#pragma once

/* From now on, whatever awaits a layout gets it before a key is handled, in every window. */
void damier_lay_out_before_keys (void);
