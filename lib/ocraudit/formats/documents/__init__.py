"""Text with markup and no page geometry: Markdown, HTML and TEI."""
