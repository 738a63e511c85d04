"""Which game an address, a day or New deal opens."""
