/** The maze that a first visit opens. A link, so that it needs none of the file readers. */
export const FIRST_VISIT =
  "v1.eNotjK0NgEAMhd-RE80Z6jEXVINgA5IGhbwwBB6FIoENGAHFVuzCFWjST7w_Dg5ws2uxT4hgvOcNg3FsEiXiohelJCoayLwa0NzjP6uSf6lwXsC9Al357YC85RC3jMOEB2fMC18Z";
