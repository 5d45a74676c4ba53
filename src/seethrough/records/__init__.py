"""What is finished: results, in a form that can be read without the rules."""
