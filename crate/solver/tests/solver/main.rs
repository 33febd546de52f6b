//! The solver crate's tests, in one binary so that they link once.

mod brute;
mod model;
mod photo;
mod strategies;
mod validator;

mod checking;
mod corpus;
mod exactness;
mod follow_up;
mod formats;
mod generators;
mod images;
mod judges;
mod laws;
mod layers;
mod legends;
mod links;
mod plane;
mod problems;
mod search;
mod traces;
