"""One module a page. A page imports another only when it opens it, so that launching loads only the first."""
