//! The solver crate's tests, in one binary so that they link once.

mod brute;
mod model;
mod photo;
mod reference_rules;
mod strategies;
mod validator;

mod answers;
mod arrays;
mod causes;
mod cell_search;
mod checking;
mod corpus;
mod exactness;
mod exports;
mod follow_up;
mod formats;
mod games;
mod generators;
mod hard;
mod images;
mod inference;
mod judges;
mod legends;
mod links;
mod plane;
mod prepared;
mod problems;
mod regions;
mod repair;
mod search;
mod slowness;
mod tables;
mod textbook;
mod traces;
mod watching;
