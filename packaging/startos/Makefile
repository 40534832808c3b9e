ARCHES := x86 arm
include node_modules/@start9labs/start-sdk/s9pk.mk
