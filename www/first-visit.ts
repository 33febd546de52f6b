/**
 * The maze that a first visit opens. It is a link, so that opening it needs no file parsers. It must be exactly
 * the link that the page writes for this maze, because a reload recognizes it by its text.
 */
export const FIRST_VISIT =
  "v2.eNotjK0NhEAQRt9eVkwwt_4MObVB0AHJBIXcUAQehSKBDigBRVf0wg4wyTzx_XkHoQA3upp1oCRwnzd0xr5KkiR82qiSokYtxLw_aO6FN6sx__RjP-Ccofk-O4i3HOWSsZlwAWmFC2MZ";
