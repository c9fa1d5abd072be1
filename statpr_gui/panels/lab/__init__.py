"""The Lab dock, for a student and for a teacher."""
