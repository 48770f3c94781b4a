"""The binding functions of a page: drawings, blocks of lines, columns, and the page itself."""
