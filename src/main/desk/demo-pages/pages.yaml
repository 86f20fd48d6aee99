slides:
  - title: Parking and the warming hut
    text: Park in the lot off Main Street, and follow the lanterns to the pond. The warming hut is past sheet 3.
    image: map.svg
  - title: House rules
    text: |
      Helmets on, for everyone on the ice.
      Keep the puck below the knee.
      No checking, no slap shots, no goalies.
      Both teams shovel after their game.
    link: https://example.com/rules
  - title: Raffle at 3:30
    text: Tickets are in the warming hut. Every dollar goes to youth hockey.
    show: on the day

sponsors:
  - name: Alder Gulch Bakery
    logo: bakery.svg
    link: https://example.com/bakery
  - name: Edge Skate Shop
    logo: skate-shop.svg
  - name: Tamarack Lumber
    logo: lumber.svg
  - name: Kettle Springs Baths
    logo: hot-springs.svg
    link: https://example.com/baths
  - name: Friends of Lantern Pond
