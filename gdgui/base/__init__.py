"""What every other package uses: translation, errors, limits, numbers, notation and messages. No Qt."""
