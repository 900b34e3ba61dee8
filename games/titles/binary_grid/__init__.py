"""Binary grid."""
