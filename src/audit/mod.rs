//! Finds the cause when a student's program gives other numbers than the lab.
