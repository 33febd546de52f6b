/** The maze that a first visit opens. It is a link, so that opening it needs no file parsers. */
export const FIRST_VISIT =
  "v1.eNotjK0NgEAMhd-RE80Z6jEXVINgA5IGhbwwBB6FIoENGAHFVuzCFWjST7w_Dg5ws2uxT4hgvOcNg3FsEiXiohelJCoayLwa0NzjP6uSf6lwXsC9Al357YC85RC3jMOEB2fMC18Z";
