"""What one device may ask of the host's computer. docs/live.md states these."""

MOST_PEOPLE = 500
MOST_SOCKETS = 1_000  # with those that have yet to join, which give way
MOST_SOCKETS_ON_WINDOWS = 500  # where Python can wait for only 512
LONGEST_NAME = 40

MESSAGE_BYTES = 320_000  # a written answer of 50,000 characters, in any script
TEACHER_MESSAGE_BYTES = 8_000_000  # a file of 5 MB, in Base64
MESSAGES_A_SECOND, MESSAGES_AT_ONCE = 50, 100  # any more wait their turn
MOST_UNANSWERED = 50  # for one person, however often she connects
UNSENT_BYTES = 32_000_000  # to a device that does not read them

CODES_A_SECOND, CODES_AT_ONCE = 5, 100  # typed at one address; any more wait their turn
HELLO_SECONDS = 10  # for a first message; and for a code's turn, or else it must come again

# For each pupil in each lesson. Time spent waiting for a turn at the cores is not counted.
OPENING_SECONDS = 20  # to run all the cells
ACTION_SECONDS = 60
MOST_WORK_BYTES = 2_000_000
