"""A cap on the memory and processor time of a process that is tried at its limits."""


def capped():
    import resource  # which Windows lacks

    resource.setrlimit(resource.RLIMIT_AS, (300_000_000,) * 2)
    resource.setrlimit(resource.RLIMIT_CPU, (30,) * 2)
