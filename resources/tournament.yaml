# What the lobby screen shows. This is a SAMPLE: the towns, the address and the
# phone number are invented. The easy way to change it is "Pond Hockey Kiosk
# Setup". Or change the words here and save; the screen follows in a moment.
# If a save has a mistake, the screen keeps what it had.
#
# A line that starts with # is a note. Remove the # to use the setting on it.
# Indent with spaces, and keep lines that belong together under each other.
# pond-hockey-kiosk --check prints what the kiosk makes of this file.

title: Timberline Pond Hockey Classic
subtitle: 3v3 on open ice, high in the Colorado Rockies

# With no date, the screen shows the next Saturday between February 12 and 18.
# date: 2027-02-13
# With no time zone, the screen goes by this PC's.
timeZone: America/Denver

footer: Sample content. The towns and contact details are invented. Open Pond Hockey Kiosk Setup to make it yours.

venue:
  name: Lantern Pond
  location: Alder Gulch, Colorado
  # mapLink: https://example.com/map

contact:
  email: register@example.com
  phone: (970) 555-0142
  # Your own entry form, shown as a QR code.
  # signUpLink: https://example.com/sign-up

playersASide: 3

# Sections to leave out: details, schedule, register, counters, towns, policy.
# hide: [towns]

# Up to 8 divisions, and 96 teams in all. Rename one in Setup, so that it keeps its teams.
divisions:
  - name: Tomcat
    description: Competitive. Fast, skilled hockey for teams that play to win.
    minTeams: 4
    maxTeams: 12
  - name: Tugboat
    description: Recreational. An easy pace for teams that play for the fun of it.
    minTeams: 4
    maxTeams: 4

# A division can also have these. With the desk on, the desk does the counting.
#     registered: 0
#     waitlisted: 0
#     games: 3
#     scores: on
#     playoffTeams: 2
#     bronzeGame: off
#     cups: [Gold Cup, Silver Cup]

# registration:
#   deadline: 2027-01-15

# The timetable is worked out from these numbers.
schedule:
  start: 8:00 AM
  sheets: 3
  gameMinutes: 30
  breakMinutes: 10
  resurfacingMinutes: 20
  roundsBetweenResurfacings: 4
  # For several days, list each one's hours in place of the start above.
  # days:
  #   - start: 8:00 AM
  #     end: 4:30 PM
  # sheetNames: [Bakery Rink, North, South]

# A line that you remove from these two sections is not shown at all.
payment:
  # With no fee, the screen says "to be announced".
  # fee: $250 per team
  due: December 1
  app: a peer-to-peer payment app
  terms: non-refundable
  # A link is shown as a QR code.
  # link: https://example.com/pay

cancellation:
  # A date such as 2026-12-15, or "to be announced".
  freeBefore: to be announced
  # Canceling this close to the day means a ban. 0 is no such ban.
  oneYearWithinMonths: 1
  twoYearsWithinWeeks: 2
  # terms: If the ice is unsafe, fees carry over.

# Up to 12 towns.
towns:
  - name: Alder Gulch
    description: The host town, an old silver camp with the pond at the end of Main Street.
    distance: 0 miles
    location: At the rink
    highlights:
      - Historic Main Street
      - Bakery and brewpub
    population: About 1,900
  - name: Cornice Basin
    description: A ski resort town with slopeside rooms and late kitchens.
    distance: 5 miles
    location: North, up the pass
    highlights:
      - Night skiing
      - Free shuttle
    population: About 800
  - name: Fort Tamarack
    description: The valley's larger town, with the most beds and a hockey shop.
    distance: 15 miles
    location: South, down the valley
    highlights:
      - Skate sharpening
      - Hotels and groceries
    population: About 12,000
  - name: Loon Harbor
    description: A quiet lakeside town of cabins and ice-fishing huts.
    distance: 25 miles
    location: East, on the reservoir
    highlights:
      - Ice fishing
      - Lakeshore cabins
    population: About 650
  - name: Kettle Springs
    description: A hot springs town, and the cure for a day on skates.
    distance: 20 miles
    location: West, in the canyon
    highlights:
      - Mineral pools
      - Riverside inn
    population: About 1,100
  - name: Saddle Fork
    description: A ranch town with wide skies and a big breakfast.
    distance: 30 miles
    location: Southwest, on the flats
    highlights:
      - Sleigh rides
      - Steakhouse
    population: About 400

# Pages of your own. They show always, before the day, or on the day.
# slides:
#   - title: House rules
#     text: Helmets on the ice, please.
#     show: always

# sponsors:
#   - name: Alder Gulch Bakery
#     logo: bakery.png

# A screenful rests for as long as its words take to read, within these bounds.
loop:
  wordsPerMinute: 200
  minSeconds: 6
  maxSeconds: 40
  heroSeconds: 8
  glideSeconds: 0.9
  # After this long without a touch, the loop resumes and staff are logged out.
  idleSeconds: 60
  # Staff with a touchscreen of their own can stay logged in from round to round.
  # loginSeconds: 3600

# Your own images, saved in this folder, your own color, and mountains or a lake.
# look:
#   logo: logo.png
#   heroPhoto: pond.jpg
#   accent: '#ffc857'
#   scenery: lake

# With a TV and a touchscreen, say which is which. --list-displays names them.
# displays:
#   lobby: 1
#   staff: 2

# Outside these hours the screen is black until someone taps it.
# openingHours:
#   open: 6:00 AM
#   close: 11:00 PM

# "on" adds the desk: live teams, scores and standings, kept by staff at /admin.
desk: off

# How the desk ranks teams.
rules:
  win: 2
  tie: 1
  loss: 0
  marginCap: 8
  # goalCap: 10
  forfeitScore: 5
  # ranking: [points, head to head, goal difference, goals for]
