# Scenarios for features that docs/mcp.md lists as not offered. The suite fails if one of them passes.
server:
  # Content other than text and images
  - tools-call-audio
  - tools-call-embedded-resource
  - tools-call-mixed-content
  # Prompts and completion
  - prompts-list
  - prompts-get-simple
  - prompts-get-with-args
  - prompts-get-embedded-resource
  - prompts-get-with-image
  - completion-complete
  # Resources
  - resources-list
  - resources-read-text
  - resources-read-binary
  - resources-templates-read
  - resources-subscribe
  - resources-unsubscribe
  # Log messages
  - logging-set-level
  - tools-call-with-logging
  # Requests to the client
  - tools-call-sampling
  - tools-call-elicitation
  - elicitation-sep1034-defaults
  - elicitation-sep1330-enums
