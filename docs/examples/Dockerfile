# Stills for people on a Mac. This file is an example: the project's own checks don't build it.
#
# In a checkout of Stills:  docker build --tag stills --file docs/examples/Dockerfile .
# In your project:          docker run --rm -it --volume "$PWD:/project" stills verify
FROM swift:6.3.1-bookworm

COPY Package.swift /stills/
COPY Sources /stills/Sources
COPY Tests /stills/Tests
COPY scripts /stills/scripts
RUN /stills/scripts/install /usr/local && rm -rf /stills /var/lib/apt/lists/*

WORKDIR /project
ENTRYPOINT ["snapshot"]
