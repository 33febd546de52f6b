import { buildPackage, buildWasm, installPackages } from "./setup/steps.js";

// As npm's `prepare` step this runs inside an install, which must not be started again.
if (!process.argv.includes("--prepare")) installPackages();
buildWasm();
buildPackage();
