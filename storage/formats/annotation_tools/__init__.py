"""Gold from annotation tools: INCEpTION, Label Studio and doccano."""
